#include "widgets/balance/ReportFiles.h"

#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/soundness/Soundness.h"
#include "widgets/balance/ReportModels.h"
#include "widgets/balance/ReportRuns.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QFileDialog>
#include <QFileInfo>

namespace tiltyard {

namespace {

struct ReportFileWords {
    Q_DECLARE_TR_FUNCTIONS(ReportFiles)
};

std::function<void()> loadBaseline(Editor& editor, ReportRuns& runs, const QString& path) {
    Result<ReadProject> read = loadProject(path);
    if (read && !isSound(read->project)) {
        read = Error{
            toStd(path), {}, say(TY_TEXT("Report", "It has values that cannot be simulated. Open it to see them."))};
    }
    if (!read) {
        return [&editor, error = read.error()] { editor.showError(error); };
    }
    const Baseline baseline{read->project, loadModels(read->project, folderOf(path)), QFileInfo(path).fileName()};
    return [&runs, baseline] { runs.setBaseline(baseline); };
}

} // namespace

Status saveReport(const Report& report, const ReportTable& table, const QString& projectName, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::string text = suffix == "csv"    ? reportCsv(table)
                             : suffix == "json" ? reportJson(report)
                                                : reportHtml(report, toStd(projectName), installedLanguage());
    return writeFile(path, text);
}

void askToSaveReport(Editor& editor, std::shared_ptr<const Report> report, std::shared_ptr<const ReportTable> table) {
    const QString file = editor.document().file();
    const QString name = file.isEmpty() ? ReportFileWords::tr("Untitled") : QFileInfo(file).completeBaseName();
    const QStringList forms{ReportFileWords::tr("Web page (*.html)"),
                            ReportFileWords::tr("The table shown, as CSV (*.csv)"),
                            ReportFileWords::tr("JSON (*.json)")};
    auto* dialog = new QFileDialog(editor.window(), ReportFileWords::tr("Save Report"), editor.document().folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(forms);
    dialog->setDefaultSuffix("html");
    dialog->selectFile(name + '-' + toQt(keyOf(report->kind)));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, forms](const QString& form) {
        dialog->setDefaultSuffix(QStringList{"html", "csv", "json"}.value(forms.indexOf(form)));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, &editor, [&editor, report, table, name](const QString& path) {
        if (const Status saved = saveReport(*report, *table, name, path); !saved) {
            editor.showError(saved.error());
        } else {
            editor.announce(ReportFileWords::tr("Saved %1.").arg(QFileInfo(path).fileName()));
        }
    });
    dialog->open();
}

void askForBaseline(Editor& editor, ReportRuns& runs) {
    auto* dialog = new QFileDialog(editor.window(), ReportFileWords::tr("Compare with Another Version"),
                                   editor.document().folder(), ReportFileWords::tr("Tiltyard projects (*.tiltyard)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &runs, [&editor, &runs](const QString& path) {
        editor.runJob(ReportFileWords::tr("Reading %1").arg(QFileInfo(path).fileName()),
                      [&editor, &runs, path](Progress&) { return loadBaseline(editor, runs, path); });
    });
    dialog->open();
}

} // namespace tiltyard
