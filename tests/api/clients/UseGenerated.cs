// Uses the client that NSwag generates from openapi.yaml. Usage: Generated ADDRESS
using System;
using System.Net.Http;
using Generated;

var client = new Client(new HttpClient()) { BaseUrl = args[0] };
Console.WriteLine((await client.GetDungeonAsync(seed: "a", rooms: 20)).Boss);
Console.WriteLine((await client.PostDungeonAsync(new DungeonRequest { Seed = "a", Rooms = 20 })).Boss);
try
{
    await client.GetDungeonAsync(seed: "a", rooms: -1);
}
catch (ApiException<Problem> refusal)
{
    Console.WriteLine(refusal.Result.Type);
}
long replyBytes = (await client.ListGeneratorsAsync()).Limits.Reply_bytes;
Console.WriteLine(replyBytes);
