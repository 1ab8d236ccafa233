"""These are the parts of the benchmark, by the names that the command line takes."""

from tools.benchmark import campaigns, keys, memory, restart, scaling, title

WINDOW_PARTS = {"title": title.title, "keys": keys.keys, "turn": keys.end_of_turn, "history": keys.history}
"""These parts need a display."""

PARTS = WINDOW_PARTS | {
    "memory": memory.ten_campaigns,
    "restart": restart.restarts,
    "campaigns": campaigns.whole_campaigns,
    "jobs": campaigns.two_jobs,
    "city": scaling.large_city,
    "run": scaling.long_run,
    "content": scaling.much_content,
}
