#include "widgets/attacks/CellEdits.h"

#include "core/analysis/attacks/NewMoves.h"
#include "core/analysis/attacks/TableEdits.h"
#include "core/codec/Csv.h"
#include "core/model/Names.h"
#include "widgets/attacks/Practice.h"
#include "widgets/document/Document.h"

#include <QRect>

#include <algorithm>
#include <map>

namespace tiltyard {
namespace {

using Deal = std::map<std::string, std::vector<Square>>;

void applyDeal(Project& project, const Practice& practice, const Deal& deal) {
    for (const auto& [name, squares] : deal) {
        fillSquares(project.tables.edit(practice.tableIndex()), project.stances, practice.page(), squares, name);
    }
}

std::string moveFor(Project& project, const Practice& practice, const Offer& offer) {
    const bool isClip = offer.source == Offer::Source::Clip;
    return isClip ? moveForClip(project, practice.kit(), practice.kind(), offer.name) : offer.name;
}

/// Columns are movements and rows are stances.
QRect rectangleRound(const Items<Stance>& stances, const std::vector<Square>& squares) {
    QRect rectangle;
    for (const Square& square : squares) {
        const auto row = static_cast<int>(stances.indexOf(square.stance).value_or(0));
        rectangle |= QRect(static_cast<int>(square.movement), row, 1, 1);
    }
    return rectangle;
}

/// Exactly, or else in another letter case if only one name is like it.
std::optional<std::string> nameMeant(const std::vector<std::string>& names, const std::string& typed) {
    if (typed.empty() || std::ranges::find(names, typed) != names.end()) {
        return typed;
    }
    const auto alike = [&typed](const std::string& name) { return sameKey(name, typed); };
    return std::ranges::count_if(names, alike) == 1 ? std::optional(*std::ranges::find_if(names, alike)) : std::nullopt;
}

} // namespace

void CellEdits::put(const std::vector<Square>& squares, const std::vector<Offer>& offers) const {
    if (practice_.table() == nullptr || squares.empty() || offers.empty()) {
        return;
    }
    practice_.document().edit(tr("Fill cells"), [&](Project& project) {
        Deal deal;
        for (std::size_t i = 0; i < squares.size(); ++i) {
            deal[moveFor(project, practice_, offers[i % offers.size()])].push_back(squares[i]);
        }
        applyDeal(project, practice_, deal);
    });
    const bool playing = std::ranges::find(squares, practice_.square()) != squares.end();
    practice_.trySquare(playing ? practice_.square() : squares.front());
}

void CellEdits::clear(const std::vector<Square>& squares) const {
    if (practice_.table() != nullptr) {
        practice_.document().edit(tr("Clear cells"), [&](Project& project) {
            applyDeal(project, practice_, {{"", squares}});
        });
    }
}

void CellEdits::inherit(const std::vector<Square>& squares) const {
    if (practice_.table() != nullptr) {
        practice_.document().edit(tr("Inherit cells"), [&](Project& project) {
            inheritSquares(project.tables.edit(practice_.tableIndex()), project.stances, practice_.page(), squares);
        });
    }
}

void CellEdits::fillEmpty(const Offer& offer) const {
    if (practice_.table() != nullptr) {
        practice_.document().edit(tr("Fill empty cells"), [&](Project& project) {
            const std::string name = moveFor(project, practice_, offer);
            fillEmptyCells(project.tables.edit(practice_.tableIndex()), project.stances, practice_.kind(), name);
        });
    }
}

QString CellEdits::copy(const std::vector<Square>& squares) const {
    const Items<Stance>& stances = practice_.document().project().stances;
    const QRect rectangle = rectangleRound(stances, squares);
    std::string text;
    for (int row = rectangle.top(); row <= rectangle.bottom(); ++row) {
        CsvRow cells;
        for (int column = rectangle.left(); column <= rectangle.right(); ++column) {
            const Square square{stances[static_cast<std::size_t>(row)].name, static_cast<Movement>(column)};
            cells.push_back(guardedCell(fillingOf(*practice_.table(), practice_.page(), square).name));
        }
        text += csvLine(cells, '\t');
    }
    return QString::fromStdString(text);
}

Status CellEdits::paste(const std::vector<Square>& squares, const QString& text) const {
    const Result<std::vector<CsvRow>> rows = parseCsv(text.toStdString(), '\t');
    if (!rows) {
        return rows.error();
    }
    if (squares.empty() || practice_.table() == nullptr) {
        return {};
    }
    const Project& project = practice_.document().project();
    const std::vector<std::string> names = namesIn(project, Path(listKeyOf(practice_.kind())));
    const QRect start = rectangleRound(project.stances, squares);
    const bool single = rows->size() == 1 && rows->front().size() == 1;
    Deal deal;
    for (std::size_t row = 0; row < rows->size(); ++row) {
        for (std::size_t column = 0; column < (*rows)[row].size(); ++column) {
            const std::string typed = unguardedCell((*rows)[row][column]);
            const std::size_t stance = static_cast<std::size_t>(start.top()) + row;
            const std::size_t movement = static_cast<std::size_t>(start.left()) + column;
            const Message place = say(TY_TEXT("Tables", "Pasted row %1, column %2"), static_cast<double>(row + 1),
                                      static_cast<double>(column + 1));
            const auto name = nameMeant(names, typed);
            if (!name) {
                const bool attacks = practice_.kind() == RuleKind::Attack;
                return Error{{},
                             place,
                             say(attacks ? TY_TEXT("Tables", "There is no attack named \"%1\". Nothing was pasted.")
                                         : TY_TEXT("Tables", "There is no guard named \"%1\". Nothing was pasted."),
                                 typed)};
            }
            if (single) {
                deal[*name] = squares;
            } else if (stance < project.stances.size() && movement < every<Movement>().size()) {
                deal[*name].push_back({project.stances[stance].name, static_cast<Movement>(movement)});
            } else if (!name->empty()) {
                return Error{{}, place, say(TY_TEXT("Tables", "This falls outside the grid. Nothing was pasted."))};
            }
        }
    }
    practice_.document().edit(tr("Paste cells"), [&](Project& edited) { applyDeal(edited, practice_, deal); });
    return {};
}

} // namespace tiltyard
