#pragma once

#include "core/model/tables/TableSlice.h"

#include <QAbstractTableModel>

namespace tiltyard::attacks {

class AttacksViewModel;

/// The table slice that is shown: a row for each stance and a column for each movement.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(const AttacksViewModel& viewModel, QObject* parent);

    GridCell cellAt(const QModelIndex& index) const;
    QModelIndex indexOf(const GridCell& gridCell) const;
    const ResolvedCell& resolvedAt(const QModelIndex& index) const;

    /// Reads the table again. The selection stays unless the stances or movements have changed.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString explainCell(const QModelIndex& index) const;

    const AttacksViewModel& viewModel_;
    std::vector<std::string> stances_;
    std::size_t movementCount_ = 0;
    std::vector<ResolvedCell> cells_; ///< Row by row.
};

} // namespace tiltyard::attacks
