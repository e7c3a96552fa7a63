#pragma once

#include "core/events/Event.h"

#include <QAbstractTableModel>

#include <set>

namespace tiltyard::workspace {

/// The events of a run that pass a filter. It keeps copies, so it stays valid while the run is rewound.
class EventTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : int { TimeColumn, ActorColumn, EventColumn, ReasonColumn };

    struct Filter {
        std::set<EventKind> kinds; ///< Empty is all.
        QString words;             ///< Each must be somewhere in the row.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Appends the events that are new since the last call, or all of them after `clear`.
    void appendNew(std::span<const Event> events);
    void clear();
    void setFilter(Filter filter);

    const Event& eventAt(int row) const { return rows_[static_cast<std::size_t>(row)]; }

    /// The row of an equal event, or -1.
    int rowOf(const Event& event) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ReasonColumn + 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool passes(const Event& event) const;

    Filter filter_;
    std::vector<Event> rows_;
    std::size_t seen_ = 0;
};

} // namespace tiltyard::workspace
