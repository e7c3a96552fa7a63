#include "widgets/attacks/CellEdits.h"

#include "core/authoring/attacks/ButtonEdits.h"
#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/attacks/TableEdits.h"
#include "core/codec/Csv.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/document/Document.h"

#include <QRect>

#include <algorithm>
#include <map>

namespace tiltyard::attacks {
namespace {

using CellAssignments = std::map<std::string, std::vector<GridCell>>;

void applyAssignments(Project& project, const AttacksViewModel& viewModel, const CellAssignments& assignments) {
    for (const auto& [name, gridCells] : assignments) {
        authoring::fillGridCells(project.tables.edit(viewModel.tableIndex()), project.stances, viewModel.slice(),
                                 gridCells, name);
    }
    // The page stays when its last rule goes.
    authoring::addButton(project.tables.edit(viewModel.tableIndex()), viewModel.slice().button);
}

std::string resolveMove(Project& project, const AttacksViewModel& viewModel, const MoveRef& moveRef) {
    const bool isClip = moveRef.source == MoveRef::Source::Clip;
    return isClip ? authoring::moveForClip(project, viewModel.resolvedLoadout(), viewModel.kind(), moveRef.name)
                  : moveRef.name;
}

/// Columns are movements and rows are stances.
QRect boundingRectOf(const Items<Stance>& stances, const std::vector<GridCell>& gridCells) {
    QRect rectangle;
    for (const GridCell& gridCell : gridCells) {
        const auto row = static_cast<int>(stances.indexOf(gridCell.stance).value_or(0));
        rectangle |= QRect(static_cast<int>(gridCell.movement), row, 1, 1);
    }
    return rectangle;
}

/// An exact match, or else the only case-insensitive one.
std::optional<std::string> matchName(const std::vector<std::string>& names, const std::string& typed) {
    if (typed.empty() || std::ranges::find(names, typed) != names.end()) {
        return typed;
    }
    const auto matches = [&typed](const std::string& name) { return equalsIgnoreCase(name, typed); };
    return std::ranges::count_if(names, matches) == 1 ? std::optional(*std::ranges::find_if(names, matches))
                                                      : std::nullopt;
}

} // namespace

void CellEdits::assign(const std::vector<GridCell>& gridCells, const std::vector<MoveRef>& moveRefs) const {
    if (viewModel_.table() == nullptr || gridCells.empty() || moveRefs.empty()) {
        return;
    }
    viewModel_.document().edit(tr("Fill cells"), [&](Project& project) {
        CellAssignments assignments;
        for (std::size_t i = 0; i < gridCells.size(); ++i) {
            assignments[resolveMove(project, viewModel_, moveRefs[i % moveRefs.size()])].push_back(gridCells[i]);
        }
        applyAssignments(project, viewModel_, assignments);
    });
    const bool playing = std::ranges::find(gridCells, viewModel_.currentCell()) != gridCells.end();
    viewModel_.playCell(playing ? viewModel_.currentCell() : gridCells.front());
}

void CellEdits::clear(const std::vector<GridCell>& gridCells) const {
    if (viewModel_.table() != nullptr) {
        viewModel_.document().edit(tr("Clear cells"), [&](Project& project) {
            applyAssignments(project, viewModel_, {{"", gridCells}});
        });
    }
}

void CellEdits::inherit(const std::vector<GridCell>& gridCells) const {
    if (viewModel_.table() != nullptr) {
        viewModel_.document().edit(tr("Inherit cells"), [&](Project& project) {
            authoring::inheritGridCells(project.tables.edit(viewModel_.tableIndex()), project.stances,
                                        viewModel_.slice(), gridCells);
            authoring::addButton(project.tables.edit(viewModel_.tableIndex()), viewModel_.slice().button);
        });
    }
}

void CellEdits::fillEmpty(const MoveRef& moveRef) const {
    if (viewModel_.table() != nullptr) {
        viewModel_.document().edit(tr("Fill empty cells"), [&](Project& project) {
            const std::string name = resolveMove(project, viewModel_, moveRef);
            authoring::fillEmptyCells(project.tables.edit(viewModel_.tableIndex()), project.stances, viewModel_.kind(),
                                      name, viewModel_.slice().button);
        });
    }
}

QString CellEdits::copy(const std::vector<GridCell>& gridCells) const {
    const Items<Stance>& stances = viewModel_.document().project().stances;
    const QRect rectangle = boundingRectOf(stances, gridCells);
    std::string text;
    for (int row = rectangle.top(); row <= rectangle.bottom(); ++row) {
        codec::CsvRow cells;
        for (int column = rectangle.left(); column <= rectangle.right(); ++column) {
            const GridCell gridCell{stances[static_cast<std::size_t>(row)].name, static_cast<Movement>(column)};
            cells.push_back(codec::escapeFormula(resolveCell(*viewModel_.table(), viewModel_.slice(), gridCell).name));
        }
        text += codec::csvLine(cells, '\t');
    }
    return QString::fromStdString(text);
}

Status CellEdits::paste(const std::vector<GridCell>& gridCells, const QString& text) const {
    const Result<std::vector<codec::CsvRow>> rows = codec::parseCsv(text.toStdString(), '\t');
    if (!rows) {
        return rows.error();
    }
    if (gridCells.empty() || viewModel_.table() == nullptr) {
        return {};
    }
    const Project& project = viewModel_.document().project();
    const std::vector<std::string> names = namesIn(project, Path(listKeyOf(viewModel_.kind())));
    const QRect start = boundingRectOf(project.stances, gridCells);
    const bool single = rows->size() == 1 && rows->front().size() == 1;
    CellAssignments assignments;
    for (std::size_t row = 0; row < rows->size(); ++row) {
        for (std::size_t column = 0; column < (*rows)[row].size(); ++column) {
            const std::string typed = codec::unescapeFormula((*rows)[row][column]);
            const std::size_t stance = static_cast<std::size_t>(start.top()) + row;
            const std::size_t movement = static_cast<std::size_t>(start.left()) + column;
            const Message location = say(TY_TEXT("Tables", "Pasted row %1, column %2"), static_cast<double>(row + 1),
                                         static_cast<double>(column + 1));
            const auto name = matchName(names, typed);
            if (!name) {
                const bool attacks = viewModel_.kind() == RuleKind::Attack;
                return Error{{},
                             location,
                             say(attacks ? TY_TEXT("Tables", "There is no attack named \"%1\". Nothing was pasted.")
                                         : TY_TEXT("Tables", "There is no guard named \"%1\". Nothing was pasted."),
                                 typed)};
            }
            if (single) {
                assignments[*name] = gridCells;
            } else if (stance < project.stances.size() && movement < viewModel_.movementCount()) {
                assignments[*name].push_back({project.stances[stance].name, static_cast<Movement>(movement)});
            } else if (!name->empty()) {
                return Error{{}, location, say(TY_TEXT("Tables", "This falls outside the grid. Nothing was pasted."))};
            }
        }
    }
    viewModel_.document().edit(tr("Paste cells"),
                               [&](Project& edited) { applyAssignments(edited, viewModel_, assignments); });
    return {};
}

} // namespace tiltyard::attacks
