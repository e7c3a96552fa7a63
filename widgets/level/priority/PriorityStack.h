#pragma once

#include "widgets/level/priority/VolumeWatch.h"

#include <QFutureWatcher>
#include <QTreeWidget>

namespace tiltyard {

class Document;
class Preview;

/// The volumes that have physics, the strongest first, with the share of itself that each wins and what it overlaps.
/// Dragging a row re-ranks it. The shares are measured off the interface thread, and follow movers.
class PriorityStack : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Priority, Wins, Overlaps };

    PriorityStack(Document& document, const Preview& preview, QWidget* parent = nullptr);
    ~PriorityStack() override;

    /// One undo step that takes the volume in one row to another.
    void moveRow(int from, int to);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Fare {
        std::string volume;
        double wins = 0;
        std::vector<std::string> above;
        std::vector<std::string> below;
    };

    void followPreview();
    void fillRows();
    void measure();
    void showFare(const Fare& fare);
    void showSelection();
    void takeSelection();

    Document& document_;
    const Preview& preview_;
    VolumeWatch rowsWatch_;
    VolumeWatch faresWatch_;
    std::vector<std::string> stack_;
    QFutureWatcher<Fare> measuring_;
    bool filling_ = false;
};

} // namespace tiltyard
