#include "tests/bench/maze_files.h"

#include "core/authoring/exchange/export.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "tests/bench/scenes.h"
#include "tests/bench/waits.h"

#include <QImage>
#include <QTemporaryDir>

namespace gloam::bench {
namespace {

Level furnishedMaze(int walls)
{
    const bool isChosen = walls == usualWalls.large && !chosenMaze().isEmpty();
    Level level = isChosen ? openLevel(fromQt(chosenMaze())).level : mazeScene(walls);
    const Vec2 middleCell = Vec2{std::floor(level.size.x / 64), std::floor(level.size.y / 64)} * 32 + Vec2{16, 16};
    level.tokens = {{.at = middleCell}, {.kind = TokenKind::Exit, .at = {16, 16}}};
    level.lights.append({.at = middleCell + Vec2{3, 2}, .radius = 600});
    const Step ring{.shape = ShotShape::Ring, .count = {"24"}};
    level.patterns["rings"].steps = {
        {.kind = StepKind::Repeat, .steps = {ring, {.kind = StepKind::Wait, .ticks = {"10"}}}}};
    Emitter& emitter = level.emitters.append({});
    emitter.at = middleCell + Vec2{320, 320};
    emitter.pattern = "rings";
    assignMissingIds(level);
    return level;
}

Image blankPicture(const Level& level, Lighting)
{
    QImage picture(int(level.size.x), int(level.size.y), QImage::Format_RGB32);
    picture.fill(Qt::gray);
    return fromQt(picture);
}

} // namespace

QString scratchFile(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString mazeFile(int walls, const QString& extension)
{
    const QString path = scratchFile(QString("maze-%1.%2").arg(walls).arg(extension));
    if (!QFile::exists(path))
        exportLevel(furnishedMaze(walls), fromQt(path), blankPicture);
    return path;
}

} // namespace gloam::bench
