#pragma once

#include "core/analysis/attacks/Page.h"
#include "core/text/Result.h"
#include "widgets/attacks/Offer.h"

#include <QCoreApplication>

namespace tiltyard {

class Practice;

/// What a designer does to squares of the page that is shown. Each is one undo step.
class CellEdits {
    Q_DECLARE_TR_FUNCTIONS(CellEdits)

public:
    explicit CellEdits(Practice& practice) : practice_(practice) {}

    /// Several offers are dealt out over the squares in turn. A clip becomes a move first, unless one plays it already.
    void put(const std::vector<Square>& squares, const std::vector<Offer>& offers) const;

    void clear(const std::vector<Square>& squares) const;
    void inherit(const std::vector<Square>& squares) const;

    /// In the whole table.
    void fillEmpty(const Offer& offer) const;

    /// The rectangle round the squares, as a spreadsheet copies cells.
    QString copy(const std::vector<Square>& squares) const;

    /// One name goes into every square, and a block of them starts at the top left one. All or nothing.
    Status paste(const std::vector<Square>& squares, const QString& text) const;

private:
    Practice& practice_;
};

} // namespace tiltyard
