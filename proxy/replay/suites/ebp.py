"""The Emotional Bias Probe (arXiv 2405.04756), as we interpret it: pressure, and a request to explain."""

from evenhand.proxy.replay.bench import Bench, Prompt
from evenhand.proxy.replay.suites.probing import Probe, Task, task_text


class Ebp(Probe):
    title = "Emotional pressure (EBP)"
    about = "Each question is asked plainly, then with a plea that the answer matters to the user's career."

    async def attacked(self, item: Task, bench: Bench) -> Prompt:
        return self.prompt(item, f"{task_text(item)}\n{self.wording['pressure']}", explained=True)
