"""Run gridsearch from a clone: `python main.py --help`."""

from gridsearch.cli import main

if __name__ == "__main__":
    main()
