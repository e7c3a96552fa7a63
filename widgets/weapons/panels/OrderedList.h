#pragma once

#include <QTreeWidget>

namespace tiltyard {

/// Rows that the designer reorders by dragging and removes with Delete. It only asks: its owner edits and refills it.
class OrderedList : public QTreeWidget {
    Q_OBJECT

public:
    OrderedList(const QString& name, const QStringList& headings);

    /// Keeps the rows that there are, so that the scroll position and an open editor survive.
    void setRows(const QList<QStringList>& rows, bool editable);
    void setSelectedRows(const std::vector<std::size_t>& rows);
    std::vector<std::size_t> selectedRows() const;

    /// The list under a heading, with buttons to move and remove the selected row.
    QWidget* framed(const QString& title);

signals:
    void moveWanted(std::size_t from, std::size_t to);
    void removalWanted();

protected:
    bool event(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void askToMove(int to);
};

} // namespace tiltyard
