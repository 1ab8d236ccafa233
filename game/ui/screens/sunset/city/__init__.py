"""This package is the city screen: the map, the panels around it, and the orders given from it."""
