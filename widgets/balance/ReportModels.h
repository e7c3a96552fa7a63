#pragma once

#include "core/io/QtText.h"
#include "core/reports/formats/Formatting.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace tiltyard::balance {

/// A table of a report, which keeps the report alive. May be null.
using SharedTable = std::shared_ptr<const reports::ReportTable>;

/// A report's table as rows. After its own columns come a chart column, if it has per-row charts, and a change column.
class ReportRowsModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(ReportRowsModel)

public:
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int filterRole = Qt::UserRole + 1; ///< The row's names and change in one line.

    using QAbstractTableModel::QAbstractTableModel;

    const SharedTable& table() const { return table_; }
    void setTable(SharedTable table, bool compared);

    /// -1 if there is none.
    int chartColumn() const;
    double footprintExtent() const { return footprintExtent_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(const reports::ReportRow& row, int column) const;

    SharedTable table_;
    bool compared_ = false;
    double footprintExtent_ = 1;
    Language language_ = io::installedLanguage();
};

/// One value column of a heat map's table as a grid. Each cell shows its number, so no information is in colour alone.
class HeatMapModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Only the table's rows whose names hold every word of `filter` are shown.
    void setTable(SharedTable table, std::size_t valueColumn, const QString& filter);

    /// The index of the cell's row in the table, if it has one.
    std::optional<std::size_t> rowAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedTable table_;
    std::size_t valueColumn_ = 0;
    std::optional<reports::HeatGrid> grid_;
    std::vector<std::size_t> rows_; ///< Those of the grid that are shown.
    std::vector<std::size_t> columns_;
    Language language_ = io::installedLanguage();
};

/// Whether `text` holds every word of `filter`, in any letter case.
bool passesFilter(const QString& text, const QString& filter);

} // namespace tiltyard::balance
