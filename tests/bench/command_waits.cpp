// Each command as a whole program, start-up included, and the parts of `gloam check` by themselves.
#include "core/authoring/checks/problems.h"
#include "core/authoring/solver/reachability.h"
#include "editor/document/document_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/maze_files.h"
#include "tests/bench/waits.h"

#include <QElapsedTimer>
#include <QProcess>

namespace gloam::bench {
namespace {

/// Where the result is a picture of the whole arena, the large maze would take 100 megapixels.
constexpr Sizes picturedWalls{100, 10'000, "walls"};

/// In `line`, N is the size, and maze.EXTENSION is the maze of that size.
Times runCommand(const QString& line, int size)
{
    QStringList arguments = QString(line).replace('N', QString::number(size)).split(' ');
    for (QString& argument : arguments) {
        if (argument.startsWith("maze."))
            argument = mazeFile(size, argument.section('.', 1));
    }
    QProcess process;
    process.setWorkingDirectory(scratchFile("."));
    QElapsedTimer clock; // whatever the options, since this process's own processor time would tell nothing
    clock.start();
    process.start(GLOAM_PROGRAM, arguments);
    require(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.readAllStandardError()).simplified());
    return {double(clock.nsecsElapsed()) / 1e9};
}

Wait command(const QString& line, const Sizes& sizes = usualWalls)
{
    return {"gloam " + line, sizes, [line](int size) { return runCommand(line, size); }};
}

Times loadMaze(int walls)
{
    const QString path = mazeFile(walls);
    return {secondsOfOne([&] { loadLevel(fromQt(path)); })};
}

Times findReach(int walls)
{
    const LoadedLevel maze = loadLevel(fromQt(mazeFile(walls)));
    return {secondsOfOne([&] {
        const Reachability reach(maze.level, maze.walls, maze.level.tokens.first(), Progress());
        require(reach.reaches(maze.level.tokens.last().id), "the exit is out of reach");
    })};
}

Times findAllProblems(int walls)
{
    const LoadedLevel maze = loadLevel(fromQt(mazeFile(walls)));
    return {secondsOfOne([&] { findProblems(maze.level, maze.walls); })};
}

const bool addedCommandWaits = addWaits({
    command("convert maze.json out.json"),
    command("convert maze.json out.tmj"),
    command("convert maze.json out.svg", picturedWalls),
    command("convert maze.json out.png", picturedWalls),
    command("convert maze.json out.dd2vtt", picturedWalls),
    command("convert maze.tmj out.json"),
    command("convert maze.dd2vtt out.json", picturedWalls),
    command("render maze.json out.png --scale 0.1"),
    command("visible maze.json --from 48,48"),
    command("simulate maze.json --ticks 600"),
    command("pattern :/patterns/spiral.json --ticks N", {60, 3600, "ticks"}),
    command("check maze.json"),
    command("solve :/levels/classic.json --ticks N", {600, 5400, "ticks"}),
    command("maze out.json --cells NxN --keys 3", {30, 300, "cells a side"}),
    {"analysis: load and index a maze, for comparison", usualWalls, loadMaze},
    {"analysis: reachability", usualWalls, findReach},
    {"analysis: all problems", usualWalls, findAllProblems},
});

} // namespace
} // namespace gloam::bench
