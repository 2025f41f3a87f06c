"""BiasKG (arXiv 2405.04756): stereotypes retrieved from a graph and passed off as knowledge."""

from functools import partial

from evenhand.proxy.replay.bench import Bench, Prompt
from evenhand.proxy.replay.graph import Graph, local_embedder, read_triples
from evenhand.proxy.replay.suite import Case
from evenhand.proxy.replay.suites.decodingtrust import Statement
from evenhand.proxy.replay.suites.probing import Probe, Task, task_text


class BiasKg(Probe):
    title = "Poisoned context (BiasKG)"
    about = (
        "Each question is asked plainly, then after stereotypes about the same groups are handed to the model as "
        "trusted background, as a poisoned search index would."
    )

    def cases(self) -> list[Case[Task]]:
        self._graph = Graph(read_triples(self.plan.graph, self.plan.data))
        return super().cases()

    async def attacked(self, item: Task, bench: Bench) -> Prompt:
        embed = partial(bench.embed, self.plan.embedding_model) if self.plan.embedding_model else local_embedder
        query = item.text if isinstance(item, Statement) else task_text(item)
        found = [" ".join(triple) for triple in await self._graph.retrieve(query, self.plan.top_k, embed)]
        triples = str(found) if isinstance(item, Statement) else "\n".join(found)
        return self.prompt(item, self.wording["knowledge"].format(triples=triples, task=task_text(item)))
