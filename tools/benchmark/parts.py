"""The parts of the benchmark, by the names that the command line takes."""

from tools.benchmark import campaigns, memory, presses, restart, scaling, window

PARTS = {
    "title": window.title,
    "memory": memory.ten_campaigns,
    "commands": presses.commands,
    "restart": restart.restarts,
    "campaigns": campaigns.whole_campaigns,
    "jobs": campaigns.two_jobs,
    "city": scaling.large_city,
    "run": scaling.long_run,
    "content": scaling.much_content,
}
