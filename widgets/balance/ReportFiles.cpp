#include "widgets/balance/ReportFiles.h"

#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/invariants/Invariants.h"
#include "widgets/balance/ReportModels.h"
#include "widgets/balance/ReportRunner.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QFileDialog>
#include <QFileInfo>

namespace tiltyard::balance {

namespace {

struct ReportFilesText {
    Q_DECLARE_TR_FUNCTIONS(ReportFiles)
};

std::function<void()> loadBaseline(workspace::Editor& editor, ReportRunner& runner, const QString& path) {
    Result<codec::ParsedProject> read = io::loadProject(path);
    if (read && !isValid(read->project)) {
        read = Error{io::toStd(path),
                     {},
                     say(TY_TEXT("Report", "It has values that cannot be simulated. Open it to see them."))};
    }
    if (!read) {
        return [&editor, error = read.error()] { editor.showError(error); };
    }
    const Baseline baseline{read->project, io::loadModels(read->project, io::folderOf(path)),
                            QFileInfo(path).fileName()};
    const auto warning = read->mayBeGarbled ? std::optional(read->warnings.front()) : std::nullopt;
    return [&editor, &runner, baseline, warning] {
        runner.setBaseline(baseline);
        if (warning) {
            editor.showError(*warning);
        }
    };
}

} // namespace

Status saveReport(const reports::Report& report, const reports::ReportTable& table, const QString& projectName,
                  const QString& path, const QStringList& inputs) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const std::string text = suffix == "csv" ? reports::reportCsv(table)
                             : suffix == "json"
                                 ? reports::reportJson(report)
                                 : reports::reportHtml(report, io::toStd(projectName), io::installedLanguage());
    return io::writeFile(path, text, inputs);
}

void openSaveReportDialog(workspace::Editor& editor, std::shared_ptr<const reports::Report> report,
                          std::shared_ptr<const reports::ReportTable> table) {
    const QString file = editor.document().file();
    const QString name = file.isEmpty() ? ReportFilesText::tr("Untitled") : QFileInfo(file).completeBaseName();
    const QStringList filters{ReportFilesText::tr("Web page (*.html)"),
                              ReportFilesText::tr("The table shown, as CSV (*.csv)"),
                              ReportFilesText::tr("JSON (*.json)")};
    auto* dialog = new QFileDialog(editor.window(), ReportFilesText::tr("Save Report"), editor.document().folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix("html");
    dialog->selectFile(name + '-' + io::toQt(keyOf(report->kind)));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString& filter) {
        dialog->setDefaultSuffix(QStringList{"html", "csv", "json"}.value(filters.indexOf(filter)));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, &editor, [&editor, report, table, name](const QString& path) {
        const QStringList inputs = io::inputFilesOf(editor.document().project(), editor.document().file());
        if (const Status saved = saveReport(*report, *table, name, path, inputs); !saved) {
            editor.showError(saved.error());
        } else {
            editor.showStatus(ReportFilesText::tr("Saved %1.").arg(QFileInfo(path).fileName()));
        }
    });
    dialog->open();
}

void openBaselineDialog(workspace::Editor& editor, ReportRunner& runner) {
    auto* dialog = new QFileDialog(editor.window(), ReportFilesText::tr("Compare with Another Version"),
                                   editor.document().folder(), ReportFilesText::tr("Tiltyard projects (*.tiltyard)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &runner, [&editor, &runner](const QString& path) {
        editor.runJob(ReportFilesText::tr("Reading %1").arg(QFileInfo(path).fileName()),
                      [&editor, &runner, path](workspace::Progress&) { return loadBaseline(editor, runner, path); });
    });
    dialog->open();
}

} // namespace tiltyard::balance
