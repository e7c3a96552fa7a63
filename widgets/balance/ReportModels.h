#pragma once

#include "core/analysis/reports/forms/Wording.h"
#include "core/io/QtText.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace tiltyard {

/// A table of a report, which keeps the report alive. May be null.
using SharedTable = std::shared_ptr<const ReportTable>;

/// A report's table as rows. After its own columns come its picture, if it has one for each row, and what has changed.
class ReportRowsModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(ReportRowsModel)

public:
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int filterRole = Qt::UserRole + 1; ///< The row's names and change in one line.

    using QAbstractTableModel::QAbstractTableModel;

    const SharedTable& table() const { return table_; }
    void setTable(SharedTable table, bool compared);

    /// -1 if there is none.
    int pictureColumn() const;
    double planExtent() const { return planExtent_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(const ReportRow& row, int column) const;

    SharedTable table_;
    bool compared_ = false;
    double planExtent_ = 1;
    Language language_ = installedLanguage();
};

/// One figure of a heat map's table as a grid. Each square shows its number, so the shade is only a help.
class HeatMapModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Only the table's rows whose names hold every word of `filter` are shown.
    void setTable(SharedTable table, std::size_t figure, const QString& filter);

    /// The place in the table of the square's row, if it has one.
    std::optional<std::size_t> rowAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedTable table_;
    std::size_t figure_ = 0;
    std::optional<HeatGrid> grid_;
    std::vector<std::size_t> rows_; ///< Those of the grid that are shown.
    std::vector<std::size_t> columns_;
    Language language_ = installedLanguage();
};

/// Whether `text` holds every word of `filter`, in any letter case.
bool passesFilter(const QString& text, const QString& filter);

} // namespace tiltyard
