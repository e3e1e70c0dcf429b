"""The game server. Its public interface is HTTP; none of these modules is public."""
