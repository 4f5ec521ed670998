from c07lint.cli import main

if __name__ == "__main__":
    main(prog_name="c07lint")
