#pragma once

#include "core/exchange/ProjectChanges.h"
#include "core/text/Result.h"

#include <QDialog>

namespace tiltyard::transfer {

/// Shows what an import would change and what it skipped. It is accepted to go ahead.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(const QString& title, const std::vector<exchange::ProjectChange>& changes,
                const std::vector<Error>& warnings, QWidget* parent);

private:
    static QWidget* makeChangeList(const std::vector<exchange::ProjectChange>& changes);
};

} // namespace tiltyard::transfer
