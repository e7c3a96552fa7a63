#include "widgets/weapons/panels/CoveragePanel.h"

#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Plot.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/Workbench.h"

#include <QHBoxLayout>
#include <QToolBar>

namespace tiltyard {

CoveragePanel::CoveragePanel(Editor& host, Workbench& worked)
    : WorkbenchPanel(host, worked, "coveragePanel"), shares_(new Plot), gaps_(new Plot), tolerance_(new NumberEdit) {
    tolerance_->setObjectName("coverageTolerance");
    tolerance_->setUnit(Unit::Metres);
    tolerance_->setStep(0.01);
    tolerance_->setRange(Weapon::type().find("coverageTolerance")->range);
    addCommands({"showCoverage"});
    addField(tr("Tolerance"), tolerance_);
    bar->addSeparator();
    addCommands({"paint", "clearPaint", "flipGrip"});
    connect(tolerance_, &NumberEdit::edited, this, [this](double value) {
        bench.editWeapon(tr("Change tolerance"), [value](Weapon& weapon) { weapon.coverageTolerance = value; });
    });

    shares_->setObjectName("coveragePlot");
    shares_->setAccessibleName(tr("Coverage and cost by number of bones"));
    gaps_->setObjectName("gapPlot");
    gaps_->setAccessibleName(tr("Worst gap by number of bones"));
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    for (Plot* plot : {shares_, gaps_}) {
        row->addWidget(plot);
        plot->setCursor(Qt::PointingHandCursor);
        connect(plot, &Plot::picked, this,
                [this](double count) { WeaponEdits(bench).suggest(static_cast<int>(count)); });
    }
    connect(&bench.document(), &Document::committed, this, &CoveragePanel::ask);
    connect(&working_, &QFutureWatcherBase::finished, this, [this] {
        budgets_ = working_.result();
        if (isVisible()) {
            ask();
            showPlots();
        }
    });
}

void CoveragePanel::showEvent(QShowEvent* event) {
    bench.set(&WorkbenchOptions::coverage, true);
    WorkbenchPanel::showEvent(event);
}

QString CoveragePanel::refresh() {
    if (!bench.mesh()) {
        return tr("Coverage is measured on a weapon's model. Import one, or start from a built-in one.");
    }
    tolerance_->setValue(bench.weapon()->coverageTolerance);
    ask();
    showPlots();
    return {};
}

void CoveragePanel::ask() {
    if (!isVisible() || !bench.mesh() || working_.isRunning() || bench.document().inTransaction()) {
        return;
    }
    const Weapon& weapon = *bench.weapon();
    const Question question{bench.mesh(),
                            {.scale = weapon.scale,
                             .shield = weapon.shield,
                             .flipGrip = weapon.flipGrip,
                             .strikingPart = weapon.strikingPart,
                             .coverageTolerance = weapon.coverageTolerance}};
    if (question != asked_) {
        if (question.mesh != asked_.mesh) {
            budgets_.clear();
        }
        asked_ = question;
        working_.setFuture(runInBackground([question] { return boneBudgets(*question.mesh, question.weapon, 10); }));
    }
}

void CoveragePanel::showPlots() {
    using Style = PlotSeries::Style;
    PlotSeries share{tr("Suggested"), {}, Style::MarkedLine};
    PlotSeries gap = share;
    PlotSeries cost{tr("Traces to test"), {}, Style::MarkedLine, true};
    PlotSeries ownShare{tr("Now"), {}, Style::Points};
    PlotSeries ownGap = ownShare;
    for (const BoneBudget& budget : budgets_) {
        share.points.append(QPointF(budget.bones, 100 * budget.coverage.share));
        gap.points.append(QPointF(budget.bones, 100 * budget.coverage.worstGap));
        cost.points.append(QPointF(budget.bones, static_cast<double>(budget.traces)));
    }
    if (const auto own = bench.coverage(); own && !budgets_.empty() && std::isfinite(own->worstGap)) {
        const auto bones = static_cast<double>(bench.weapon()->bones.size());
        ownShare.points.append({bones, 100 * own->share});
        ownGap.points.append({bones, 100 * own->worstGap});
    }
    const PlotAxis bones{.title = tr("Bones"), .wholeNumbers = true};
    const QString waiting = working_.isRunning() ? tr("Measuring…") : tr("No part of the weapon strikes.");
    shares_->setData({.x = bones,
                      .y = {tr("Covered"), tr("%"), 0, 100},
                      .right = {.title = tr("Cost"), .least = 0, .wholeNumbers = true},
                      .series = {share, ownShare, cost},
                      .emptyText = waiting});
    gaps_->setData({.x = bones,
                    .y = {tr("Worst gap"), tr("cm"), 0},
                    .series = {gap, ownGap},
                    .marks = {{.label = tr("tolerance"), .at = 100 * asked_.weapon.coverageTolerance, .level = true}},
                    .emptyText = waiting});
}

} // namespace tiltyard
