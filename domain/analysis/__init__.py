"""Hints, reviews, odds and statistics."""
