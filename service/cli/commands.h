/* The commands. Each takes the arguments after its name, and gives the exit status. */
#ifndef SERVICE_COMMANDS_H
#define SERVICE_COMMANDS_H

int command_serve(int count, char **arguments);
int command_generate(int count, char **arguments);
int command_asset(int count, char **arguments);
int command_pack(int count, char **arguments);
int command_batch(int count, char **arguments);
int command_cache(int count, char **arguments);

#endif
