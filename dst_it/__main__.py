"""`python -m dst_it`, which is what `accelerate launch -m dst_it eval ...` starts."""

from dst_it.cli import main

main()
