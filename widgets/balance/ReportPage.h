#pragma once

#include "widgets/balance/ReportModels.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QStackedWidget;
class QToolButton;

namespace tiltyard::controls {
class ElidedLabel;
class EmptyState;
} // namespace tiltyard::controls

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::balance {

class ReportRunner;
class ReportTableView;

/// The panel of one report. While it is shown, its report is kept up to date.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    ReportPage(reports::ReportKind kind, workspace::Editor& editor, ReportRunner& runner, QWidget* parent = nullptr);

    /// The one that is shown. May be null.
    SharedTable table() const;

signals:
    void cellChosen(const tiltyard::reports::ReportTable& table, std::size_t row, std::size_t column);
    void findingChosen(const tiltyard::reports::Finding& finding);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeToolBar();
    void onReportChanged();
    void updateViews();
    void showTable();
    void showFindings();
    void showState();

    reports::ReportKind kind_;
    workspace::Editor& editor_;
    ReportRunner& runner_;
    std::shared_ptr<const reports::Report> report_;
    QComboBox* tables_;
    QComboBox* views_;
    QLineEdit* filter_;
    controls::ElidedLabel* status_;
    QLabel* method_;
    QProgressBar* progress_;
    QToolButton* run_;
    QStackedWidget* body_;
    controls::EmptyState* emptyState_;
    ReportTableView* view_;
    QListWidget* findings_;
    QTimer progressTimer_;
};

} // namespace tiltyard::balance
