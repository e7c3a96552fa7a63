#pragma once

#include <QTreeWidget>

namespace tiltyard::weapons {

/// Rows that are reordered by dragging and removed with Delete. It only emits requests: its owner edits and refills it.
class OrderedList : public QTreeWidget {
    Q_OBJECT

public:
    OrderedList(const QString& name, const QStringList& headings);

    /// Reuses the existing rows, so that the scroll position and an open editor survive.
    void setRows(const QList<QStringList>& rows, bool editable);
    void setSelectedRows(const std::vector<std::size_t>& rows);
    std::vector<std::size_t> selectedRows() const;

    /// The list under a heading, with buttons to move and remove the selected row.
    QWidget* wrapWithHeader(const QString& title);

signals:
    void moveRequested(std::size_t from, std::size_t to);
    void removeRequested();

protected:
    bool event(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void requestMove(int to);
};

} // namespace tiltyard::weapons
