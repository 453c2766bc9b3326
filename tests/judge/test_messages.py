"""What is kept of an error message, when a failure is compared with its record."""

import pytest

from opspec.judge.messages import steady_words


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("<Value at 0x7f3a2c0d58d0> has no shape", "<Value at #> has no shape"),
        # Paddle's driver names a network's input after the address of its value.
        ("Network input input_0x56425ad58d30 is a shape tensor", "Network input input_# is a shape tensor"),
        ("In /build/trt-10.5/builder/analyzer.cpp:412", "In #analyzer.cpp:#"),
        ("int32 and int64 differ on axis -1\nTraceback", "int32 and int64 differ on axis #"),
        # Lite pads the month of a warning with a space.
        ("killed by SIGFPE\n[W 12/31 23:59:59.9 program.cc] Unable to convert", "killed by SIGFPE"),
        ("killed by SIGFPE\n[W  1/ 1  0: 0: 0.1 program.cc] Unable to convert", "killed by SIGFPE"),
    ],
)
def test_addresses_folders_and_numbers_are_left_out(message, kept):
    assert steady_words(message) == kept
