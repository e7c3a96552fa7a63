#include "widgets/weapons/humanoid/FitTable.h"

#include "core/io/QtText.h"
#include "core/retarget/HumanoidMap.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Background.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPromise>

#include <algorithm>
#include <cmath>

namespace tiltyard::weapons {
namespace {

constexpr int figureRole = Qt::UserRole;
constexpr int poorFitRole = Qt::UserRole + 1;

/// Sorts by its figures, and not by their text.
class FitRow : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return column < FitTable::BladeColumn
                   ? QTreeWidgetItem::operator<(other)
                   : data(column, figureRole).toDouble() < other.data(column, figureRole).toDouble();
    }
};

bool isPoorFit(const QTreeWidgetItem* item) {
    return item->data(FitTable::ClipColumn, poorFitRole).toBool();
}

} // namespace

FitTable::FitTable(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("fitTable");
    setAccessibleName(tr("Fit of each borrowed clip"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({tr("Clip"), tr("Source"), tr("Blade"), tr("Off hand"), tr("Foot slide"), tr("Foot gap"),
                     tr("In body"), tr("Reach")});
    const QStringList help{tr("The greatest angle between the blade and the source's."),
                           tr("The off hand's greatest distance from its place on a two-handed grip."),
                           tr("How much further a planted foot slides in one step than the source's."),
                           tr("The greatest distance between a planted foot and the ground."),
                           tr("How deep a long blade goes into the head or trunk, where the source's stays out."),
                           tr("How much further the weapon hand reaches than the source's.")};
    for (int column = BladeColumn; column <= ReachColumn; ++column) {
        headerItem()->setToolTip(column, help[column - BladeColumn]);
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(ClipColumn, QHeaderView::Stretch);
    sortByColumn(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    running_.setCancelOnWait(true);
    connect(&watcher_, &QFutureWatcherBase::resultsReadyAt, this, [this](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            showMeasurement(watcher_.resultAt(index));
        }
        pending_ -= end - begin;
        emit progressed();
    });
}

void FitTable::setCharacter(const Character& character, const ModelSet& models) {
    if (character_ == character && models_ == models) {
        return;
    }
    character_ = character;
    models_ = models;
    watcher_.cancel();
    clear();
    rows_.clear();
    const Rig rig(character, models);
    std::vector<std::string> clips = rig.clipNames();
    std::erase_if(clips, [&](const std::string& clip) {
        const ClipOrigin origin = rig.originOf(clip);
        return !origin.clip || origin.source == character.source;
    });
    for (const std::string& clip : clips) {
        auto* row =
            new FitRow({io::toQt(clip), QFileInfo(io::toQt(rig.originOf(clip).source).section(u':', -1)).fileName()});
        addTopLevelItem(row);
        applyFilter(*row);
        rows_[io::toQt(clip)] = row;
    }
    pending_ = static_cast<int>(clips.size());
    if (std::ranges::all_of(running_.futures(), &QFuture<Measurement>::isFinished)) {
        running_.clearFutures();
    }
    watcher_.setFuture(document::runInBackground([rig, clips](QPromise<Measurement>& promise) {
        const bool isHumanoid = retarget::mapHumanoid(rig.model(), rig.character().humanoid).isComplete();
        for (auto clip = clips.begin(); clip != clips.end() && !promise.isCanceled(); ++clip) {
            const std::optional<retarget::FitReport> fit = retarget::measureFit(rig, *clip);
            promise.addResult(
                Measurement{io::toQt(*clip), fit,
                            fit || (isHumanoid && retarget::mapHumanoid(*rig.originOf(*clip).model).isComplete())});
        }
    }));
    running_.addFuture(watcher_.future());
    emit progressed();
}

void FitTable::showMeasurement(const Measurement& measurement) {
    QTreeWidgetItem& row = *rows_.value(measurement.clip);
    bool poor = !measurement.bothHumanoid;
    const auto setCell = [&](Column column, const QString& text, double figure, bool overLimit) {
        row.setText(column, text);
        row.setData(column, figureRole, figure);
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (overLimit) {
            QFont bold = font();
            bold.setBold(true);
            row.setFont(column, bold);
            row.setForeground(column, controls::theme().warning);
            poor = true;
        }
    };
    const auto setLength = [&](Column column, double metres, double limit) {
        setCell(column, tr("%1 cm").arg(controls::numberText(100 * metres, 1)), metres, metres > limit);
    };
    if (const std::optional<retarget::FitReport>& fit = measurement.fit) {
        setCell(BladeColumn, tr("%1°").arg(controls::numberText(fit->bladeError, 1)), fit->bladeError,
                fit->bladeError > retarget::goodBladeError);
        if (fit->offHandGap) {
            setLength(OffHandColumn, *fit->offHandGap, retarget::goodOffHandGap);
        }
        setLength(SlideColumn, fit->footSlide, retarget::goodFootSlide);
        setLength(GapColumn, fit->footGap, retarget::goodFootGap);
        setLength(InBodyColumn, fit->bladeInBody, retarget::goodBladeInBody);
        const long reach = std::lround(100 * fit->reachChange);
        setCell(ReachColumn, (reach > 0 ? tr("+%1 cm") : tr("%1 cm")).arg(reach), fit->reachChange, false);
    } else {
        setCell(BladeColumn, poor ? tr("Not fitted") : tr("Same skeleton"), 0, poor);
        row.setToolTip(BladeColumn, poor ? tr("One of the two rigs is not a humanoid, so joints are matched by name.")
                                         : tr("The clip plays as it is."));
    }
    row.setData(ClipColumn, poorFitRole, poor);
    row.setData(ClipColumn, Qt::AccessibleDescriptionRole, poor ? tr("Poor fit") : tr("Good fit"));
    row.setIcon(ClipColumn, poor ? controls::icon("warning", &controls::Theme::warning)
                                 : controls::icon("ok", &controls::Theme::good));
    applyFilter(row);
}

int FitTable::poorCount() const {
    return static_cast<int>(std::count_if(rows_.begin(), rows_.end(), isPoorFit));
}

void FitTable::setFilter(const QString& text, bool poorOnly) {
    filter_ = text;
    poorOnly_ = poorOnly;
    for (QTreeWidgetItem* row : std::as_const(rows_)) {
        applyFilter(*row);
    }
}

void FitTable::applyFilter(QTreeWidgetItem& item) const {
    item.setHidden(!item.text(ClipColumn).contains(filter_, Qt::CaseInsensitive) || (poorOnly_ && !isPoorFit(&item)));
}

} // namespace tiltyard::weapons
