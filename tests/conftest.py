import matplotlib
from hypothesis import HealthCheck, settings

# Not through MPLBACKEND: the notebooks' kernels would inherit that, and draw nothing.
matplotlib.use("agg")

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    """Say once why tests were skipped, where `-rs` would say it for each test."""
    for reason in {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}:
        terminalreporter.write_line(reason, yellow=True)
