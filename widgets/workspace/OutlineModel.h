#pragma once

#include "widgets/workspace/OutlineRows.h"

#include <QAbstractItemModel>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::workspace {

/// An `OutlineRows` of the document for a tree view. Editing a row renames its item or group.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Data : int {
        Hidden = Qt::UserRole, ///< Invalid for what cannot be hidden. Of a group, whether all its members are.
        Locked,
        WorstProblem, ///< A `Severity`, or invalid.
    };

    explicit OutlineModel(document::Document& document, QObject* parent = nullptr);

    const OutlineRows& outline() const { return outline_; }

    /// Resets the model only if the rows differ.
    void setOutline(OutlineRows outline);
    void updateProblems();

    static int rowOf(const QModelIndex& index) { return static_cast<int>(index.internalId()); }
    QModelIndex indexOf(int row) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& reason);

private:
    QString titleAt(int row) const;
    QVariant flagAt(int row, std::string_view key) const;

    document::Document& document_;
    OutlineRows outline_;
    std::map<int, std::size_t> problems_; ///< Each row's first problem, as an index into the document's.
};

} // namespace tiltyard::workspace
