#include "widgets/weapons/import/ModelImporter.h"

#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/import/ModelImportDialog.h"
#include "widgets/workspace/Editor.h"

#include <QFileDialog>

namespace tiltyard {

ModelImporter::ModelImporter(Editor& editor) : editor_(editor) {
    editor.addCommand({.id = "weapons.import",
                       .text = tr("Import Model…"),
                       .menu = Menu::Import,
                       .icon = "import",
                       .shortcut = Qt::CTRL | Qt::Key_I,
                       .help = tr("Add a character, a weapon, clips or a level piece from a model file."),
                       .run = [this] { browse({}); }});
    editor.addCommand({.id = "weapons.importWeapon",
                       .text = tr("Weapon from a File…"),
                       .menu = Menu::Add,
                       .icon = "import",
                       .help = tr("Add a weapon from a model file."),
                       .workspace = "weapons",
                       .addsTo = "weapons",
                       .run = [this] { browse(ModelKind::Weapon); }});
    editor.addCommand({.id = "weapons.importCharacter",
                       .text = tr("Character from a File…"),
                       .menu = Menu::Add,
                       .icon = "import",
                       .help = tr("Add a character from a model file."),
                       .workspace = "weapons",
                       .addsTo = "characters",
                       .run = [this] { browse(ModelKind::Character); }});
}

void ModelImporter::browse(std::optional<ModelKind> kind) {
    auto* dialog = new QFileDialog(editor_.window(), tr("Import Model"),
                                   lastFolder_.isEmpty() ? editor_.document().folder() : lastFolder_,
                                   tr("Models (%1)").arg("*." + modelSuffixes().join(" *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this, kind](const QStringList& files) { take(files, kind); });
    dialog->open();
}

bool ModelImporter::take(const QStringList& files, std::optional<ModelKind> kind) {
    std::vector<std::pair<std::string, QString>> wanted;
    for (const QString& file : files) {
        if (const QFileInfo info(file); modelSuffixes().contains(info.suffix().toLower())) {
            wanted.emplace_back(editor_.document().sourceFor(info.absoluteFilePath()), info.fileName());
            lastFolder_ = info.absolutePath();
        }
    }
    if (wanted.empty()) {
        return false;
    }
    const QString title = wanted.size() == 1 ? tr("Reading %1").arg(wanted[0].second)
                                             : tr("Reading %n model(s)", "", static_cast<int>(wanted.size()));
    editor_.runJob(title, [this, wanted, kind, folder = editor_.document().folder()](auto& progress) {
        std::vector<ImportPlan> plans;
        std::vector<Error> errors;
        for (std::size_t i = 0; i < wanted.size() && !progress.cancelled; ++i) {
            const auto& [source, fileName] = wanted[i];
            if (const Result<SharedModel> model = loadModel(source, folder, progress.whetherCancelled())) {
                const QString stem = QFileInfo(fileName).baseName();
                ImportPlan& plan = plans.emplace_back(*model, source, toStd(stem.isEmpty() ? fileName : stem));
                plan.kind = plan.model->meshes.empty() ? plan.kind : kind.value_or(plan.kind);
            } else {
                errors.push_back(model.error());
            }
            progress.share = static_cast<double>(i + 1) / static_cast<double>(wanted.size());
        }
        return std::function<void()>([this, plans, errors] {
            for (const Error& error : errors) {
                editor_.showError(error);
            }
            askAbout(plans);
        });
    });
    return true;
}

void ModelImporter::askAbout(std::vector<ImportPlan> plans) {
    if (plans.empty()) {
        return;
    }
    Document& document = editor_.document();
    auto* dialog = new ModelImportDialog(plans.front(), document.project(), document.models(), editor_.window());
    plans.erase(plans.begin());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document, &Document::replaced, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::finished, this, [this, dialog, plans](int result) {
        if (result == QDialog::Accepted) {
            Path added;
            editor_.document().editAndSelect(tr("Import %1").arg(toQt(dialog->plan().name)), [&](Project& project) {
                added = dialog->plan().addTo(project);
                return Selection{added};
            });
            editor_.showWorkspace(dialog->plan().kind == ModelKind::Scenery ? "level" : "weapons");
            editor_.reveal(added);
        }
        askAbout(plans);
    });
    dialog->open();
}

} // namespace tiltyard
