"""`python -m colosseum`."""

from colosseum.cli import main

if __name__ == "__main__":
    main()
