"""What happens as time passes. Each class here is an esper processor, and runs at one `Moment`."""
