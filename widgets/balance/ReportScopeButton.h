#pragma once

#include <QCoreApplication>
#include <QToolButton>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::balance {

class ReportRunner;

/// A menu that chooses the weapons and stances that the reports cover.
class ReportScopeButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(ReportScopeButton)

public:
    ReportScopeButton(const document::Document& document, ReportRunner& runner, QWidget* parent = nullptr);

private:
    void fillMenu();

    const document::Document& document_;
    ReportRunner& runner_;
};

} // namespace tiltyard::balance
