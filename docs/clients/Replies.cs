// Seedbed's JSON replies, as classes that Unity's JsonUtility can fill. Each generator's page says
// what the fields mean. JsonUtility passes over fields that a class lacks, so keep what you use.
using System;

namespace Seedbed
{
    [Serializable] public class Reply { public string generator, seed; public int version; }

    [Serializable] public class Problem
    {
        public string type, title, detail;
        public int status;
        public BadParameter[] errors;
    }
    [Serializable] public class BadParameter { public string param, message; }

    // dungeon and dungeon/search

    [Serializable] public class Dungeon : Reply
    {
        public DungeonParameters parameters;
        public int start, boss;
        public Room[] rooms;
        public Door[] doors;
        public Key[] keys;
    }
    [Serializable] public class DungeonParameters { public int room_width, room_height; }
    [Serializable] public class Room
    {
        public int id, x, y, distance;
        public string type;
        public RoomPosition position;
        public RoomDoors doors;
        public int[] tiles; // With interiors, at y * room_width + x.
        public Entity[] entities;
    }
    [Serializable] public class RoomPosition { public int x, y; }
    [Serializable] public class RoomDoors { public bool up, down, left, right; }
    [Serializable] public class Door { public int a, b, key; public string kind; }
    [Serializable] public class Key { public int id, room; }
    [Serializable] public class Entity
    {
        public string kind, name;
        public int x, y, level, price, key;
    }

    [Serializable] public class DungeonSearch : Reply
    {
        public DungeonMatch[] matches;
        public long next;
    }
    [Serializable] public class DungeonMatch
    {
        public string seed;
        public int boss_distance, dead_ends, loops, width, height;
    }

    // chests

    [Serializable] public class Chests : Reply
    {
        public long capacity;
        public int count;
        public Chest[] chests;
    }
    [Serializable] public class Chest
    {
        public int id;
        public long cell;
        public ChestPosition position;
        public string loot;
    }
    // An area can be far wider than a float can tell cells apart in.
    [Serializable] public class ChestPosition { public double x, y, z; }

    // terrain and terrain/window

    [Serializable] public class Chunk : Reply
    {
        public ChunkOrigin origin;
        public int samples;
        public float min, max, sea_level;
        public float[] heights, normals; // A sample's index is z * samples + x.
        public int[] biomes;
        public Biome[] legend;
        public ChunkMesh mesh;
    }
    [Serializable] public class ChunkOrigin { public long x, z; }
    [Serializable] public class Biome { public int id; public string name, color; }
    [Serializable] public class ChunkMesh { public float[] vertices, uvs; public int[] triangles; }

    [Serializable] public class Window : Reply
    {
        public ChunkPlace center;
        public ChunkLink[] chunks, load;
        public ChunkPlace[] unload;
    }
    [Serializable] public struct ChunkPlace { public int cx, cz; }
    [Serializable] public class ChunkLink { public int cx, cz; public string url; }

    // crowd

    [Serializable] public class Crowd : Reply { public CrowdFrame[] frames; }
    [Serializable] public class CrowdFrame
    {
        public int tick;
        public string hash;
        public Agent[] agents;
    }
    [Serializable] public class Agent
    {
        public int id, jumps, dives, targets_reached, targets_abandoned;
        public string kind;
        public AgentPosition position, target;
        public float heading, speed, direction;
        public bool jump, dive;
    }
    [Serializable] public class AgentPosition { public float x, y, z; }

    // snakes

    [Serializable] public class Snakes : Reply { public SnakesFrame[] frames; }
    [Serializable] public class SnakesFrame
    {
        public int tick;
        public string hash;
        public Snake[] snakes;
        public Food[] food;
        public int[] leaderboard;
    }
    [Serializable] public class Snake
    {
        public int id, skin, length, kills, deaths;
        public long eaten;
        public string name;
        public bool player, alive, boost;
        public float heading;
        public SnakeNode[] nodes;
    }
    [Serializable] public class SnakeNode { public float x, y, angle; }
    [Serializable] public class Food { public float x, y; public int weight, color; }
}
