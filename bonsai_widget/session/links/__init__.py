"""Links as every host reads, opens and makes them."""
