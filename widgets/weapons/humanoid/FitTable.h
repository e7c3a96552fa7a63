#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Combat.h"
#include "core/retarget/FitReport.h"

#include <QFutureSynchronizer>
#include <QFutureWatcher>
#include <QTreeWidget>

#include <optional>

namespace tiltyard::weapons {

/// A row for each clip that a character borrows, with how well it fits. The figures are measured off the UI thread.
class FitTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        ClipColumn,
        SourceColumn,
        BladeColumn,
        OffHandColumn,
        SlideColumn,
        GapColumn,
        InBodyColumn,
        ReachColumn
    };

    explicit FitTable(QWidget* parent = nullptr);

    /// Starts to measure, unless these are what it shows already.
    void setCharacter(const Character& character, const ModelSet& models);
    void setFilter(const QString& text, bool poorOnly);

    int pendingCount() const { return pending_; }
    int poorCount() const;

signals:
    void progressed();

private:
    struct Measurement {
        QString clip;
        std::optional<retarget::FitReport> fit;
        bool bothHumanoid = false; ///< With no fit, they then share a skeleton.
    };

    void showMeasurement(const Measurement& measurement);
    void applyFilter(QTreeWidgetItem& item) const;

    std::optional<Character> character_;
    ModelSet models_;
    QHash<QString, QTreeWidgetItem*> rows_;
    QString filter_;
    bool poorOnly_ = false;
    int pending_ = 0;
    QFutureWatcher<Measurement> watcher_;
    QFutureSynchronizer<Measurement> running_;
};

} // namespace tiltyard::weapons
