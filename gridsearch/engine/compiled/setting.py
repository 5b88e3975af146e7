"""The compiled parts for one search: its plan, its spaces and the order of its frontier."""

from math import inf
from typing import TYPE_CHECKING, Any

from gridsearch.engine.compiled.bounding_boxes import box_tree
from gridsearch.engine.compiled.frontiers import MAX_TIE_BREAKER
from gridsearch.engine.compiled.goals import EstimatedGoals, ManyGoals, OneGoal, goals_of
from gridsearch.engine.compiled.landmarks import landmark_goals, landmarks_of
from gridsearch.engine.compiled.plan import Plan
from gridsearch.engine.compiled.spaces import BackwardSpace, GridSpace
from gridsearch.engine.compiled.workspace import Setup
from gridsearch.engine.strategy import Strategy

if TYPE_CHECKING:
    from gridsearch.engine.problems.grid import GridProblem


def space_for(plan: Plan, problem: GridProblem, strategy: Strategy, quickest: bool = False) -> GridSpace:
    """The grid, with the goals and the heuristic of this search."""
    # The general kernels treat one goal as many, so that there are half as many of them to compile.
    goals = ManyGoals(box_tree(problem.goals)) if plan.is_general else goals_of(problem.goals)
    space = plan.quickest_space(goals) if quickest else plan.space(goals)
    if strategy.has_own_heuristic:
        return space._replace(goals=EstimatedGoals(goals, problem.estimates(strategy), plan.scale))
    if plan.uses_landmarks:
        grid, width = problem.grid, plan.layout.width
        if cells := [y * width + x for x, y in problem.goals if grid.costs.item(y, x)]:
            landmarks = landmarks_of(grid, problem.moves, problem.corners)
            return space._replace(
                goals=landmark_goals(landmarks, goals, cells, space.costs, plan.units.straight, width)
            )
    return space


def sides_for(plan: Plan, problem: GridProblem, strategy: Strategy) -> list[Any]:
    """The space that is searched, and for a bidirectional search the backward one."""
    spaces = [plan.searched(space_for(plan, problem, strategy))]
    if strategy.bidirectional and problem.start not in problem.goals:
        backward = plan.space(OneGoal(*problem.start))
        spaces.append(BackwardSpace(backward._replace(informed=False) if strategy.has_own_heuristic else backward))
    return spaces


def setup_for(plan: Plan, problem: GridProblem, strategy: Strategy) -> Setup:
    """With a heuristic that is given, the highest h must still fit in a tie-breaker."""
    order = plan.setup.order
    if not (strategy.has_own_heuristic and order.tie_weight):
        return plan.setup
    h = problem.estimates(strategy)
    highest = max(float(h.max(where=h < inf, initial=0)) * plan.scale, 1)
    return plan.setup._replace(order=order._replace(tie_weight=min(order.tie_weight, MAX_TIE_BREAKER / 2 / highest)))
