#include "widgets/weapons/import/ModelImporter.h"

#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/import/ModelImportDialog.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QFileDialog>

namespace tiltyard::weapons {

ModelImporter::ModelImporter(workspace::Editor& editor) : editor_(editor) {
    editor.addCommand({.id = workspace::commands::weaponsImport,
                       .text = tr("Import Model…"),
                       .menu = workspace::Menu::Import,
                       .icon = "import",
                       .shortcut = Qt::CTRL | Qt::Key_I,
                       .help = tr("Add a character, a weapon, clips or a level piece from a model file."),
                       .run = [this] { browse({}); }});
    editor.addCommand({.id = "weapons.importWeapon",
                       .text = tr("Weapon from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Add a weapon from a model file."),
                       .workspace = workspace::WorkspaceId::Weapons,
                       .addsTo = "weapons",
                       .run = [this] { browse(io::ModelKind::Weapon); }});
    editor.addCommand({.id = "weapons.importCharacter",
                       .text = tr("Character from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Add a character from a model file."),
                       .workspace = workspace::WorkspaceId::Weapons,
                       .addsTo = "characters",
                       .run = [this] { browse(io::ModelKind::Character); }});
}

void ModelImporter::browse(std::optional<io::ModelKind> kind) {
    auto* dialog = new QFileDialog(editor_.window(), tr("Import Model"),
                                   lastFolder_.isEmpty() ? editor_.document().folder() : lastFolder_,
                                   tr("Models (%1)").arg("*." + io::modelSuffixes().join(" *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this,
            [this, kind](const QStringList& files) { importFiles(files, kind); });
    dialog->open();
}

bool ModelImporter::importFiles(const QStringList& files, std::optional<io::ModelKind> kind) {
    std::vector<std::pair<std::string, QString>> modelFiles;
    for (const QString& file : files) {
        if (const QFileInfo info(file); io::modelSuffixes().contains(info.suffix().toLower())) {
            modelFiles.emplace_back(editor_.document().sourceFor(info.absoluteFilePath()), info.fileName());
            lastFolder_ = info.absolutePath();
        }
    }
    if (modelFiles.empty()) {
        return false;
    }
    const QString title = modelFiles.size() == 1 ? tr("Reading %1").arg(modelFiles[0].second)
                                                 : tr("Reading %n model(s)", "", static_cast<int>(modelFiles.size()));
    editor_.runJob(title, [this, modelFiles, kind, folder = editor_.document().folder()](auto& progress) {
        std::vector<ImportPlan> plans;
        std::vector<Error> errors;
        for (std::size_t i = 0; i < modelFiles.size() && !progress.cancelled; ++i) {
            const auto& [source, fileName] = modelFiles[i];
            if (const Result<SharedModel> model = io::loadModel(source, folder, progress.cancelCheck())) {
                const QString stem = QFileInfo(fileName).baseName();
                ImportPlan& plan = plans.emplace_back(*model, source, io::toStd(stem.isEmpty() ? fileName : stem));
                plan.kind = plan.model->meshes.empty() ? plan.kind : kind.value_or(plan.kind);
            } else {
                errors.push_back(model.error());
            }
            progress.fraction = static_cast<double>(i + 1) / static_cast<double>(modelFiles.size());
        }
        return std::function<void()>([this, plans, errors] {
            for (const Error& error : errors) {
                editor_.showError(error);
            }
            showNextDialog(plans);
        });
    });
    return true;
}

void ModelImporter::showNextDialog(std::vector<ImportPlan> plans) {
    if (plans.empty()) {
        return;
    }
    document::Document& document = editor_.document();
    auto* dialog = new ModelImportDialog(plans.front(), document.project(), document.models(), editor_.window());
    plans.erase(plans.begin());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document, &document::Document::replaced, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::finished, this, [this, dialog, plans](int result) {
        if (result == QDialog::Accepted) {
            Path added;
            editor_.document().editAndSelect(tr("Import %1").arg(io::toQt(dialog->plan().name)), [&](Project& project) {
                added = dialog->plan().addTo(project);
                return document::Selection{added};
            });
            editor_.showWorkspace(dialog->plan().kind == io::ModelKind::Scenery ? workspace::WorkspaceId::Level
                                                                                : workspace::WorkspaceId::Weapons);
            editor_.reveal(added);
        }
        showNextDialog(plans);
    });
    dialog->open();
}

} // namespace tiltyard::weapons
