"""An exhaustive search of the orders in which replies to one gate are sent and heard."""
