"""Programs that rebuild the data which Parlour ships."""
