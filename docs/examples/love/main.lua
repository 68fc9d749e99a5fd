-- Duel: move with the arrow keys, and hold Z to fire at the boss. Gloam runs the fire of both sides.
--
--     love . [pattern.json]
--
-- Save the pattern while it runs, and it starts again with the new one.
local ffi = require "ffi"
local G = require "gloam"

local width, height = 480, 640
local gunPattern = [[{"format": "gloam-pattern", "version": 2, "main": "duel_gun", "patterns": {"duel_gun": {"steps": [
    {"do": "repeat", "steps": [
        {"do": "fire", "shape": "fan", "count": 3, "spread": 12, "angle": -90, "speed": 12, "radius": 3, "color": "#ffe9a8"},
        {"do": "wait", "ticks": 6}]}]}}}]]
local gunFile = G.gloam_load(gunPattern, #gunPattern)

local player = ffi.new("GloamBody", {x = 240, y = 560, radius = 3})
local boss = ffi.new("GloamBody", {x = 240, y = 140, radius = 22})
local count = ffi.new("int32_t[1]")
local path, known
local fight -- a world, with the ids of its two sources
local previous -- to go back to, if the new pattern fails as it runs
local ticks, lag, hits, damage, problem, status = 0, 0, 0, 0, "", ""

local function lastError()
    return ffi.string(G.gloam_error())
end

local function startPattern(bytes)
    local file = G.gloam_load(bytes, #bytes)
    if file == nil then
        problem = lastError()
        return
    end
    local contents = G.gloam_describe(file)
    local pattern, warnings = ffi.string(contents.main_pattern), ffi.string(contents.warnings)
    local world = G.gloam_create_world(ffi.new("const GloamFile*[2]", file, gunFile), 2, width, height, G.GLOAM_NORMAL, 1)
    G.gloam_unload(file)
    if world == nil then
        problem = lastError()
        return
    end
    local fresh = {world = ffi.gc(world, G.gloam_destroy)}
    fresh.gun = G.gloam_start(world, G.GLOAM_FRIENDLY, "duel_gun", player.x, player.y, 0, nil, 0)
    fresh.boss = G.gloam_start(world, G.GLOAM_HOSTILE, pattern, boss.x, boss.y, 90, nil, 0)
    if fresh.boss == 0 then
        problem = lastError()
        return
    end
    problem, previous, fight = warnings, fight, fresh
end

local function reloadIfSaved()
    local file, reason = io.open(path, "rb")
    if not file then
        problem, known = reason, nil
        return
    end
    local bytes = file:read("*a") or ""
    file:close()
    if bytes ~= known then
        known = bytes
        startPattern(bytes)
    end
end

local function moveTo(body, x, y)
    x, y = math.max(0, math.min(x, width)), math.max(0, math.min(y, height))
    body.vx, body.vy, body.x, body.y = x - body.x, y - body.y, x, y
end

local function held(key)
    return love.keyboard.isScancodeDown(key) and 1 or 0
end

local function playTick()
    moveTo(player, player.x + 4 * (held "right" - held "left"), player.y + 4 * (held "down" - held "up"))
    moveTo(boss, 240 + 100 * math.sin(ticks / 120), 140)
    local world = fight.world
    G.gloam_set_player(world, player, 0, 1)
    G.gloam_set_enemies(world, boss, 1)
    G.gloam_move(world, fight.boss, boss.x, boss.y)
    G.gloam_move(world, fight.gun, player.x, player.y)
    G.gloam_pause(world, fight.gun, held "z" == 0)
    if not G.gloam_step(world) then
        problem, fight, previous = lastError(), previous, nil
        return
    end
    local events = G.gloam_events(world, count)
    for i = 0, count[0] - 1 do
        if events[i].kind == G.GLOAM_EVENT_HIT then
            hits = hits + 1
        elseif events[i].kind == G.GLOAM_EVENT_ENEMY_HIT then
            damage = damage + 1
        end
    end
end

function love.load(arguments)
    path = arguments[1] or love.filesystem.getSource() .. "/pattern.json"
    love.graphics.setBackgroundColor(0.04, 0.04, 0.07)
    love.graphics.setLineJoin("none")
end

function love.update(seconds)
    lag = math.min(lag + 60 * seconds, 4)
    while lag >= 1 do
        if ticks % 15 == 0 then reloadIfSaved() end
        if fight then playTick() end
        lag, ticks = lag - 1, ticks + 1
    end
    local now = ("Rounds won %d  Hits %d  %s"):format(damage / 300, hits, problem)
    if now ~= status then print(now) end
    status = now
end

local function setColor(rgb, flags)
    local alpha = bit.band(flags, G.GLOAM_UNSEEN) ~= 0 and 0 or bit.band(flags, G.GLOAM_WARNING) ~= 0 and 80 or 255
    love.graphics.setColor(love.math.colorFromBytes(bit.rshift(rgb, 16), bit.band(bit.rshift(rgb, 8), 255), rgb % 256, alpha))
end

local function drawFire(world, side)
    local lasers = G.gloam_lasers(world, side, count)
    for i = 0, count[0] - 1 do
        local laser = lasers[i]
        setColor(laser.color, laser.flags)
        love.graphics.setLineWidth(math.max(2 * laser.radius, 1))
        for k = 1, laser.point_count - 1 do
            love.graphics.line(laser.points[k - 1].x, laser.points[k - 1].y, laser.points[k].x, laser.points[k].y)
        end
    end
    local bullets = G.gloam_bullets(world, side)
    for i = 0, bullets.count - 1 do
        setColor(bullets.color[i], bullets.flags[i])
        love.graphics.circle("fill", bullets.x[i], bullets.y[i], bullets.radius[i], 16)
    end
end

function love.draw()
    setColor(0xb0487c, 0)
    love.graphics.circle("fill", boss.x, boss.y, boss.radius)
    love.graphics.rectangle("fill", 0, 0, width * (1 - damage % 300 / 300), 5)
    setColor(0x7dffb0, 0)
    love.graphics.polygon("fill", player.x, player.y - 10, player.x + 8, player.y + 7, player.x - 8, player.y + 7)
    if fight then
        drawFire(fight.world, G.GLOAM_FRIENDLY)
        drawFire(fight.world, G.GLOAM_HOSTILE)
    end
    setColor(0xffffff, 0)
    love.graphics.printf(status, 10, 14, width - 20)
end
