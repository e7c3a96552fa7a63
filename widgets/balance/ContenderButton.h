#pragma once

#include <QCoreApplication>
#include <QToolButton>

namespace tiltyard {

class Document;
class ReportRuns;

/// A menu that chooses the weapons and stances which the reports are about.
class ContenderButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(ContenderButton)

public:
    ContenderButton(const Document& document, ReportRuns& runs, QWidget* parent = nullptr);

private:
    void fillMenu();

    const Document& document_;
    ReportRuns& runs_;
};

} // namespace tiltyard
