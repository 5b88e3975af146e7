"""The selected node or edge of a graph, and typing its name, its h or its cost."""

from collections.abc import Callable
from typing import cast

from gridsearch.app.kit.dialogs import parse_number
from gridsearch.app.workbench.document import Document
from gridsearch.app.workbench.editors.graph_entry import Entry, Field
from gridsearch.i18n import _
from gridsearch.world import GraphLevel, graph_edits
from gridsearch.world.graph import Place

type Item = str | int | None
"""A node's name, an edge's index, or nothing."""


class GraphSelection:
    """Everything is a preview until the entry closes, so adding a node or an edge and typing are one change to undo."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.entry: Entry | None = None
        self._item: Item = None
        self._selected_in: GraphLevel | None = None

    @property
    def level(self) -> GraphLevel:
        """It is used only while the document holds a graph."""
        return cast(GraphLevel, self.document.level)

    @property
    def committed_level(self) -> GraphLevel:
        """Without what is only previewed."""
        return cast(GraphLevel, self.document.history.level)

    @property
    def item(self) -> Item:
        """Nothing, once the level has been changed from elsewhere, as by undo."""
        return self._item if self._selected_in is self.document.level else None

    def select(self, item: Item) -> None:
        self._item, self._selected_in = item, self.level

    def preview(self, level: GraphLevel, item: Item) -> None:
        self.document.preview(level)
        self.select(item)

    def commit(self, level: GraphLevel, item: Item = None) -> None:
        self.document.commit(level)
        self.select(item)

    def change(self, edit: Callable[..., GraphLevel], item: Item) -> None:
        """Apply an edit to a node or an edge. A node that is still there afterwards is selected."""
        self.finish()
        level = edit(self.level, item)
        self.commit(level, item if level.contains(item) else None)

    def delete(self, item: Item) -> None:
        if item is not None:
            self.change(graph_edits.delete_node if isinstance(item, str) else graph_edits.delete_edge, item)

    def add_node(self, place: Place, source: str | None = None, two_way: bool = False) -> None:
        """With an edge to it, if there is a `source`."""
        name = graph_edits.unused_name(self.level.graph)
        level, edge = graph_edits.add_node(self.level, name, place), None
        if source is not None:
            level, edge = graph_edits.connect(level, source, name, two_way), len(level.graph.edges)
        self.preview(level, name)
        self._open_entry(name, edge)

    def connect(self, source: str, target: str, two_way: bool) -> None:
        level = graph_edits.connect(self.level, source, target, two_way)
        self.preview(level, graph_edits.find_edge(level.graph, source, target))
        self.type_in(self.item)

    def type_in(self, item: Item) -> None:
        self.select(item)
        if isinstance(item, str):
            self._open_entry(item, None)
        elif item is not None:
            self._open_entry(None, item)

    def finish(self) -> None:
        """Keep what was previewed and typed. If the text is not valid, the rest is kept and the error is raised."""
        entry, self.entry = self.entry, None
        try:
            if entry and entry.is_open:
                entry.submit()
        finally:
            if entry:
                entry.close()
            self.commit(self.level, self.item)

    def _open_entry(self, node: str | None, edge: int | None) -> None:
        before, graph, fields = self.level, self.level.graph, {}
        if node is not None:
            fields[_("Name")] = Field(node, is_number=False)
            fields["h"] = Field(_exact(graph.estimates[node]) if node in graph.estimates else "")
        if edge is not None:
            fields[_("Cost")] = Field(_exact(graph.edges[edge].cost))

        def apply(*texts: str) -> None:
            level, item = before, cast(Item, edge)
            if edge is not None:
                level = graph_edits.set_cost(level, edge, parse_number(texts[-1] or "1", _("Cost")))
            if node is not None:
                item = node if texts[0] == node.strip() else texts[0]
                h = parse_number(texts[1], "h") if texts[1] else None
                if h != graph.estimates.get(node):
                    level = graph_edits.set_estimate(level, node, h)
                level = graph_edits.rename_node(level, node, item)
            self.preview(level, item)

        self.entry = Entry(fields, apply)


def _exact(value: float) -> str:
    return repr(value).removesuffix(".0")
