#include "widgets/weapons/import/ModelImportDialog.h"

#include "core/io/QtText.h"
#include "core/model/Rig.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Numbers.h"
#include "widgets/picture/Picture.h"
#include "widgets/weapons/import/ModelContents.h"
#include "widgets/weapons/import/ModelPortrait.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

#include <algorithm>

namespace tiltyard {
namespace {

MeshFilter shownBy(const ImportPlan& plan) {
    return {plan.kind == ModelKind::Weapon ? plan.weapon.node : std::string(),
            plan.kind == ModelKind::Character ? plan.character.hiddenMeshes : std::vector<std::string>()};
}

ModelPortrait::Sitter sitterOf(const ImportPlan& plan) {
    const bool figure = plan.kind == ModelKind::Character || plan.kind == ModelKind::Clips;
    const auto idle = std::ranges::find(plan.character.clips, "idle", &ClipAlias::name);
    const Quat turn = figure                           ? yawRotation(plan.character.facing)
                      : plan.kind == ModelKind::Weapon ? transformOf(plan.weapon.grip).rotation
                                                       : noRotation;
    return {plan.model, shownBy(plan), stretched({Vec3(0), turn}, Vec3(plan.scale())),
            figure && idle != plan.character.clips.end() ? plan.model->findClip(idle->clip) : nullptr, figure};
}

} // namespace

ModelImportDialog::ModelImportDialog(ImportPlan plan, Project project, ModelSet models, QWidget* parent)
    : QDialog(parent), plan_(std::move(plan)), project_(std::move(project)), models_(std::move(models)),
      form_(new QFormLayout), portrait_(new ModelPortrait), contents_(new ModelContents(plan_)), name_(new QLineEdit),
      scale_(new NumberEdit), size_(new NumberEdit), shield_(new QCheckBox(tr("It is a shield, and only blocks"))),
      facts_(plainLabel({}, Look::Muted)), advice_(plainLabel({}, Look::Warning)) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(toQt(plan_.source)).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("importButton");
    import_->setDefault(true);
    setLook(import_, Look::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(contents_, &ModelContents::hiddenMeshesChanged, this, &ModelImportDialog::refresh);
    facts_->setObjectName("importFacts");
    facts_->setWordWrap(true);
    advice_->setObjectName("importAdvice");
    advice_->setWordWrap(true);

    // Before the layout is put together, which sets the order for Tab.
    addGeneralRows();
    addCharacterRows();
    addWeaponRows();
    addClipRows();
    form_->setHorizontalSpacing(12);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addLayout(form_);
    right->addWidget(advice_);
    right->addWidget(contents_, 1);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(portrait_, 0, 0);
    grid->addLayout(right, 0, 1);
    grid->addWidget(facts_, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
    grid->setRowStretch(0, 1);

    refresh();
    resize(980, 540);
}

void ModelImportDialog::addRow(const QString& label, QWidget* field, const char* name, std::vector<ModelKind> kinds) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    form_->addRow(label, field);
    rows_.emplace_back(field, std::move(kinds));
}

void ModelImportDialog::addGeneralRows() {
    using enum ModelKind;
    auto* kind = new QComboBox;
    if (!plan_.model->meshes.empty()) {
        kind->addItem(tr("A character"), static_cast<int>(Character));
        kind->addItem(tr("A weapon"), static_cast<int>(Weapon));
        kind->addItem(tr("A level piece"), static_cast<int>(Scenery));
    }
    if (!plan_.model->clips.empty() || plan_.model->meshes.empty()) {
        kind->addItem(tr("More clips for a character"), static_cast<int>(Clips));
    }
    kind->setCurrentIndex(std::max(kind->findData(static_cast<int>(plan_.kind)), 0));
    plan_.kind = static_cast<ModelKind>(kind->currentData().toInt());
    name_->setText(toQt(plan_.name));
    const Range scales{0, 1000, true};
    scale_->setRange(scales);
    scale_->setUnit(Unit::Times);
    scale_->setStep(0.01);
    size_->setRange({0.001, 10000});
    size_->setUnit(Unit::Metres);
    size_->setStep(0.05);
    addRow(tr("Import as"), kind, "importKind", {Character, Weapon, Scenery, Clips});
    addRow(tr("Name"), name_, "importName", {Character, Weapon, Scenery});
    addRow(tr("Scale"), scale_, "importScale", {Character, Weapon, Scenery});
    addRow(tr("Length"), size_, "importSize", {Character, Weapon, Scenery});

    connect(kind, &QComboBox::currentIndexChanged, this, [this, kind] {
        plan_.kind = static_cast<ModelKind>(kind->currentData().toInt());
        refresh();
    });
    connect(name_, &QLineEdit::textChanged, this, [this](const QString& text) {
        plan_.name = toStd(text.trimmed());
        refresh();
    });
    const auto setScale = [this, scales](double scale) {
        const double steps = std::pow(10, 3 - std::floor(std::log10(scale)));
        if (scales.contains(scale)) {
            plan_.setScale(std::round(scale * steps) / steps);
        }
        refresh();
    };
    connect(scale_, &NumberEdit::edited, this, setScale);
    connect(size_, &NumberEdit::edited, this, [this, setScale](double size) { setScale(size / measure()); });
}

void ModelImportDialog::addCharacterRows() {
    auto* facing = new QComboBox;
    for (const int degrees : {0, 90, 180, -90}) {
        facing->addItem(degrees == 0 ? tr("As in the file") : tr("Turned by %1°").arg(degrees), degrees);
    }
    facing->setCurrentIndex(std::max(facing->findData(qRound(plan_.character.facing)), 0));
    facing->setToolTip(tr("Turn the model until the front view shows its face."));
    addRow(tr("Facing"), facing, "importFacing", {ModelKind::Character});
    connect(facing, &QComboBox::currentIndexChanged, this, [this, facing] {
        plan_.character.facing = facing->currentData().toDouble();
        refresh();
    });

    for (Socket* socket : {&plan_.character.sockets.right, &plan_.character.sockets.left}) {
        auto* joints = new QComboBox;
        joints->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        joints->addItem(tr("None"), QString());
        for (const Joint& joint : plan_.model->skeleton.joints) {
            joints->addItem(toQt(joint.name), toQt(joint.name));
        }
        joints->setCurrentIndex(std::max(joints->findData(toQt(socket->joint)), 0));
        const bool right = socket == &plan_.character.sockets.right;
        addRow(right ? tr("Right hand") : tr("Left hand"), joints, right ? "importRightHand" : "importLeftHand",
               {ModelKind::Character});
        connect(joints, &QComboBox::currentIndexChanged, this, [this, joints, socket] {
            socket->joint = toStd(joints->currentData().toString());
            refresh();
        });
    }
}

void ModelImportDialog::addWeaponRows() {
    if (const std::vector<std::string> parts = partsOf(*plan_.model); !parts.empty()) {
        auto* part = new QComboBox;
        for (const std::string& node : parts) {
            part->addItem(toQt(node), toQt(node));
        }
        part->addItem(tr("The whole file"), QString());
        addRow(tr("Part"), part, "importPart", {ModelKind::Weapon});
        const auto takeName = [this, stem = name_->text()] {
            if (!name_->isModified() && plan_.kind == ModelKind::Weapon) {
                name_->setText(plan_.weapon.node.empty() ? stem : toQt(plan_.weapon.node));
            }
        };
        takeName();
        connect(part, &QComboBox::currentIndexChanged, this, [this, part, takeName] {
            plan_.choosePart(toStd(part->currentData().toString()));
            takeName();
            refresh();
        });
    }
    auto* suggest = new QCheckBox(tr("Suggest bones now"));
    addRow({}, shield_, "importShield", {ModelKind::Weapon});
    addRow({}, suggest, "importSuggest", {ModelKind::Weapon});
    connect(shield_, &QCheckBox::toggled, this, [this](bool on) { plan_.weapon.shield = on; });
    connect(suggest, &QCheckBox::toggled, this, [this](bool on) { plan_.suggestsBones = on; });
}

void ModelImportDialog::addClipRows() {
    auto* character = new QComboBox;
    for (std::size_t i = 0; i < project_.characters.size(); ++i) {
        character->addItem(toQt(project_.characters[i].name));
        plan_.clipsFor = jointsSharedWith(i) > jointsSharedWith(plan_.clipsFor) ? i : plan_.clipsFor;
    }
    character->setCurrentIndex(static_cast<int>(plan_.clipsFor));
    addRow(tr("For"), character, "importClipsFor", {ModelKind::Clips});
    connect(character, &QComboBox::currentIndexChanged, this, [this](int index) {
        plan_.clipsFor = static_cast<std::size_t>(index);
        refresh();
    });
}

std::pair<int, int> ModelImportDialog::jointsSharedWith(std::size_t character) const {
    const SharedModel target = models_.find(project_.characters[character].source);
    const Model& model = *plan_.model;
    std::pair<int, int> counts;
    for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
        if (std::ranges::any_of(model.clips, [&](const Clip& clip) { return !clip.tracks[joint].empty(); })) {
            counts.first += target && target->skeleton.find(model.skeleton.joints[joint].name) != noJoint ? 1 : 0;
            ++counts.second;
        }
    }
    return counts;
}

double ModelImportDialog::measure() const {
    const Vec3 size = restSkin(*plan_.model, shownBy(plan_)).size();
    return plan_.kind == ModelKind::Character ? size.y : std::max({size.x, size.y, size.z});
}

void ModelImportDialog::refresh() {
    for (const auto& [field, kinds] : rows_) {
        form_->setRowVisible(field, std::ranges::count(kinds, plan_.kind) > 0);
    }
    const bool character = plan_.kind == ModelKind::Character;
    qobject_cast<QLabel*>(form_->labelForField(size_))->setText(character ? tr("Height") : tr("Length"));
    size_->setAccessibleName(character ? tr("Height") : tr("Length"));
    scale_->setValue(plan_.scale());
    size_->setValue(std::round(measure() * plan_.scale() * 1e3) / 1e3);
    shield_->setChecked(plan_.weapon.shield);
    contents_->followKind();
    portrait_->setSitter(sitterOf(plan_));

    const Skin skin = restSkin(*plan_.model, shownBy(plan_));
    facts_->setText(tr("Triangles: %L1. Size in the file: %2 × %3 × %4 m.")
                        .arg(skin.triangles.size())
                        .arg(numberText(skin.size().x, 2), numberText(skin.size().y, 2), numberText(skin.size().z, 2)));

    QString advice;
    bool possible = plan_.kind == ModelKind::Clips || !plan_.name.empty();
    if (plan_.kind == ModelKind::Clips && project_.characters.empty()) {
        advice = tr("These clips need a character to play them. Import the character first.");
        possible = false;
    } else if (plan_.kind == ModelKind::Clips) {
        const auto [shared, moved] = jointsSharedWith(plan_.clipsFor);
        if (shared < moved) {
            advice = tr("This character has %1 of the %2 joints that the clips move.").arg(shared).arg(moved);
        }
    } else if (character && plan_.character.sockets.right.joint.empty()) {
        advice = tr("Choose the joint of the right hand, or the character cannot hold a weapon.");
    }
    advice_->setText(advice);
    advice_->setHidden(advice.isEmpty());
    import_->setEnabled(possible);
}

} // namespace tiltyard
