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

namespace tiltyard {

class Editor;
class ElidedLabel;
class EmptyNote;
class ReportRuns;
class ReportTableView;

/// The panel of one report. While it is shown, its report is kept up to date.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    ReportPage(ReportKind kind, Editor& editor, ReportRuns& runs, QWidget* parent = nullptr);

    /// The one that is shown. May be null.
    SharedTable table() const;

signals:
    void cellChosen(const tiltyard::ReportTable& table, std::size_t row, std::size_t column);
    void findingChosen(const tiltyard::Finding& finding);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeBar();
    void takeReport();
    void offerViews();
    void showTable();
    void showFindings();
    void showState();

    ReportKind kind_;
    Editor& editor_;
    ReportRuns& runs_;
    std::shared_ptr<const Report> report_;
    QComboBox* tables_;
    QComboBox* views_;
    QLineEdit* filter_;
    ElidedLabel* status_;
    QLabel* method_;
    QProgressBar* progress_;
    QToolButton* run_;
    QStackedWidget* body_;
    EmptyNote* empty_;
    ReportTableView* view_;
    QListWidget* findings_;
    QTimer ticker_;
};

} // namespace tiltyard
