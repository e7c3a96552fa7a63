#pragma once

#include "core/authoring/bones/Coverage.h"
#include "widgets/weapons/panels/WeaponPanel.h"

#include <QFutureWatcher>

namespace tiltyard::controls {
class NumberEdit;
class Plot;
} // namespace tiltyard::controls

namespace tiltyard::weapons {

/// Coverage and cost against the number of suggested bones. A click on the plot takes that suggestion.
class CoveragePanel : public WeaponPanel {
    Q_OBJECT

public:
    CoveragePanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that the budgets depend on.
    struct BudgetInputs {
        std::shared_ptr<const authoring::WeaponMesh> mesh;
        Weapon weapon;

        bool operator==(const BudgetInputs&) const = default;
    };

    QString refresh() override;
    void requestBudgets();
    void showPlots();

    controls::Plot* coveragePlot_;
    controls::Plot* gapPlot_;
    controls::NumberEdit* tolerance_;
    BudgetInputs requested_;
    std::vector<authoring::BoneBudget> budgets_;
    QFutureWatcher<std::vector<authoring::BoneBudget>> watcher_;
};

} // namespace tiltyard::weapons
