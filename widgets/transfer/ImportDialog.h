#pragma once

#include "core/exchange/Differences.h"
#include "core/text/Result.h"

#include <QDialog>

namespace tiltyard {

/// Shows what an import would change and what it skipped. It is accepted to go ahead.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& title, const std::vector<Difference>& differences, const std::vector<Error>& warnings,
                 QWidget* parent);

private:
    static QWidget* makeDifferenceList(const std::vector<Difference>& differences);
};

} // namespace tiltyard
