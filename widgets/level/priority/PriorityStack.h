#pragma once

#include "widgets/level/priority/VolumeChangeTracker.h"

#include <QFutureWatcher>
#include <QTreeWidget>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::volumes {
class VolumeSet;
struct PlacedVolume;
} // namespace tiltyard::volumes

namespace tiltyard::level {

/// The volumes that have physics, highest priority first, with the fraction of each that it wins and what it overlaps.
/// Dragging a row re-ranks it. The fractions are measured off the UI thread, and follow movers.
class PriorityStack : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Priority, Wins, Overlaps };

    PriorityStack(document::Document& document, const scene::Preview& preview, QWidget* parent = nullptr);
    ~PriorityStack() override;

    /// Moves the volume in row `from` to row `to`, as one undo step.
    void moveRow(int from, int to);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct RowStats {
        int row = 0;
        double wins = 0;
        QString winsText;
        QString overlaps;
    };

    /// What a row shows of its volume besides the name.
    struct RowLook {
        int priority = 0;
        QColor color;

        bool operator==(const RowLook&) const = default;
    };

    static RowStats statsOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t);

    void syncToPreview();
    void setRows(std::vector<std::string> stack);
    void fillRows();
    void startStatsJob();
    void showStats(const std::vector<RowStats>& batch);
    void syncSelection();
    void onSelectionChanged();

    document::Document& document_;
    const scene::Preview& preview_;
    VolumeChangeTracker rowsTracker_;
    VolumeChangeTracker statsTracker_;
    std::vector<std::string> stack_;
    std::vector<RowLook> looks_; ///< One for each row.
    QFutureWatcher<std::vector<RowStats>> statsWatcher_;
    bool updating_ = false;
};

} // namespace tiltyard::level
