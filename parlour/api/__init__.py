"""The public faces of the services. `parlour` lists their names."""
