# A GitHub Actions workflow that guards your converters. Copy it to .github/workflows/converters.yml,
# and set the repository variable OPSPEC_URL to where you cloned opspec from, with @COMMIT at its end.
name: converters

on: [push, pull_request]

jobs:
  opspec:
    runs-on: ubuntu-latest
    env:
      # For a checkout of Paddle, use: --target paddle-trt --paddle-source .
      CONVERTERS: --converters my_converters.py
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install "opspec[parallel] @ git+${{ vars.OPSPEC_URL }}"
      - run: opspec generate
      - run: pytest generated_tests -n auto $CONVERTERS --baseline baseline.json --results results.jsonl
      - if: always()
        run: opspec report results.jsonl --out report.html
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: report.html
