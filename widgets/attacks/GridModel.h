#pragma once

#include "core/analysis/attacks/Page.h"

#include <QAbstractTableModel>

namespace tiltyard {

class Practice;

/// The page that is shown: a row for each stance and a column for each movement.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(const Practice& practice, QObject* parent);

    Square squareAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Square& square) const;
    const Filling& fillingAt(const QModelIndex& index) const;

    /// Reads the table again. The selection stays unless the stances have changed.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString explanationOf(const QModelIndex& index) const;

    const Practice& practice_;
    std::vector<std::string> stances_;
    std::vector<Filling> fillings_; ///< Row by row.
};

} // namespace tiltyard
